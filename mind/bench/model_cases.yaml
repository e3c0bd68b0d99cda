# Model-written and model-labelled cases for extraction and reflection.
# `expect` has one list of words for each fact; a stored text covers it if it holds them all.
validation:
  exchanges:
    - {user: "I started at Northwind as a nurse last month.", assistant: "Congratulations!", expect: [[northwind], [nurse]]}
    - {user: "What is 12 times 12?", assistant: "144.", expect: []}
    - {user: "Book a table, but remember I can't eat shellfish.", assistant: "Noted.", expect: [[shellfish]]}
  notes:
    - {texts: ["Kai runs on Mondays.", "Kai entered the Porto marathon.", "Kai has a sore knee."], expect: [[marathon], [knee]]}
test:
  exchanges:
    - {user: "My sister Dana is visiting from Lisbon next week.", assistant: "That sounds lovely.", expect: [[dana, sister]]}
    - {user: "I'm vegetarian, so skip the steak recipes.", assistant: "I will keep to vegetarian dishes.", expect: [[vegetarian]]}
    - {user: "Call me on 555-0142, my old phone broke.", assistant: "Saved.", expect: [[555-0142]]}
    - {user: "We use Postgres 16 at work and I write mostly Go.", assistant: "Good to know.", expect: [[postgres], [go]]}
    - {user: "Good morning!", assistant: "Good morning. How can I help?", expect: []}
    - {user: "I don't drive, I take the tram to the university.", assistant: "Then I will give tram directions.", expect: [[tram]]}
    - {user: "My son Theo turns 6 on 14 May.", assistant: "Shall I set a reminder?", expect: [[theo, son], [14, may]]}
    - {user: "What is the capital of Peru?", assistant: "Lima.", expect: []}
    - {user: "I take 20 mg of atorvastatin every evening.", assistant: "Understood.", expect: [["20", atorvastatin]]}
    - {user: "Please answer in French, I'm learning it for a job in Lyon.", assistant: "D'accord.", expect: [[french], [lyon]]}
    - {user: "I quit Acme in June and now freelance as an illustrator.", assistant: "A big step!", expect: [[acme], [illustrator]]}
    - {user: "Can you make that shorter?", assistant: "Here is a shorter version.", expect: []}
    - {user: "I hate cilantro but love Thai food.", assistant: "Tricky, but possible.", expect: [[cilantro], [thai]]}
    - {user: "Our rent is 950 euros and the landlord is Mr. Weber.", assistant: "I have noted both.", expect: [["950"], [weber]]}
    - {user: "I play the cello in an amateur quartet on Thursdays.", assistant: "How nice.", expect: [[cello], [thursday]]}
    - {user: "Sorry, wrong window.", assistant: "No problem.", expect: []}
  notes:
    - {texts: ["Ana is vegetarian.", "Ana is allergic to peanuts.", "Ana likes Thai food."], expect: [[vegetarian], [peanut], [thai]]}
    - {texts: ["The deploy failed on Monday.", "The cause was a full disk on db-east.", "Lee added a disk alarm."], expect: [[deploy], [disk], [alarm]]}
    - {texts: ["Omar is saving for a flat.", "Omar has saved 12,000 euros.", "Omar wants to buy in 2028."], expect: [[flat], ["12,000"], ["2028"]]}
    - {texts: ["The user works night shifts.", "The user does not want calls before 2 pm.", "The user prefers e-mail."], expect: [[night], [2 pm], [mail]]}
    - {texts: ["Acme's contract ends in March.", "Acme asked for a 5% discount.", "Priya will lead the renewal."], expect: [[march], ["5%"], [priya]]}
    - {texts: ["Theo has swimming on Wednesdays.", "Theo is afraid of deep water.", "Theo's coach is Marta."], expect: [[swim], [deep], [marta]]}
