"""The two phases: how an operator is declared, checked, planned and launched."""
