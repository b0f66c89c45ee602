"""Reading a table as people type it, or copy it from a PDF, a spreadsheet, a page or Markdown."""
