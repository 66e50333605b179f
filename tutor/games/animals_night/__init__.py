"""Animals Frightening Night (動物夜怕怕), designed by 林傑森."""
