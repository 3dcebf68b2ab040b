_id: nightCountGuide2
_key: "!journal!nightCountGuide2"
name: "The Night Count: GM's guide"
ownership: { default: 0 }
pages: guide
