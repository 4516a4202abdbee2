"""Annotations, rules and plans that several families use. No operator is here."""
