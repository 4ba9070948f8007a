"""The named rules of German, by subject. Each rule's examples are its tests."""
