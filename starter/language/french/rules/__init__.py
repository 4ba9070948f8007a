"""The named rules of French, by subject. Each rule's examples are its tests."""
