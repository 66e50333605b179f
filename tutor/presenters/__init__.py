"""What each screen shows and does, with no toolkit. A renderer draws the pages and sends back their actions."""
