"""What people use to watch and repair a store: review, gates, taint, repair and health."""
