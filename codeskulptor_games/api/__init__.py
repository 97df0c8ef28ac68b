"""What a program imports. These modules run inside the confined child."""
