_id: nightCountNotes2
_key: "!journal!nightCountNotes2"
name: "Handout: the notebook"
ownership: { default: 0 }
pages: notebook.md
