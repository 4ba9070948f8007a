"""The named rules of English, by subject. Each rule's examples are its tests."""
