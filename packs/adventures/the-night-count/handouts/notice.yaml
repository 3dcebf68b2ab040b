_id: nightCountNotice
_key: "!journal!nightCountNotice"
name: "Handout: the count notice"
ownership: { default: 0 }
pages: notice.md
