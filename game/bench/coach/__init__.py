"""`bench coach`: whether the coach finds a planted fault, and whether its advice helps."""
