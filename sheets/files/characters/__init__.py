"""Character files, for any game: export, import with a preview, and inspection."""
