_id: nightCountGuide0
_key: "!journal!nightCountGuide0"
name: "The Night Count: GM's guide"
folder: folderNightCount
sort: 1
ownership: { default: 0 }
pages: guide
