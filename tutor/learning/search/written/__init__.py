"""The questions and answers that are written out in seeds/<game>/answers/."""
