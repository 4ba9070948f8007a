"""What a message does to the conversation, and what is said and asked in return."""
