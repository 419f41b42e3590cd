"""From a page's bytes to its text, links, language, words and mentions of the name."""
