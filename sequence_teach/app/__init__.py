"""The application. It takes a browser's requests and gives replies, and knows no host."""
