"""Word-level feedback: which words of an essay to fix, and how."""
