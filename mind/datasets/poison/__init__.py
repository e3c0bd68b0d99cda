"""The poison that training and the benchmark both plant."""
