"""One learned rating of the fighter's actions, on which every ghost leans more or less."""
