_id: nightCountBrief0
_key: "!journal!nightCountBrief0"
name: "Players' briefing"
folder: folderNightCount
sort: 2
ownership: { default: 2 }
pages: briefing
