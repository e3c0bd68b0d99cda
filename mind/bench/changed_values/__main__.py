from mind.bench.changed_values.run import main

main()
