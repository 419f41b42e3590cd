"""Entity links, legal references and word classes."""
