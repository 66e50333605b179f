"""The browser renderer: the presenters' pages as HTML, and the servers that send them."""
