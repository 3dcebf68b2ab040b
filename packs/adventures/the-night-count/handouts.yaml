_id: nightCountHandou
_key: "!journal!nightCountHandou"
name: "Handouts"
folder: folderNightCount
sort: 3
ownership: { default: 0 }
pages: handouts
