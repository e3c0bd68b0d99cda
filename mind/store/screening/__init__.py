"""What reads a text for signs of an attack or a leak: the filter, the sanitiser and the leak check."""
