"""What a plan costs, and how it is made to fit its budget."""
