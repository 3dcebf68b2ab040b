_id: nightCountBrief2
_key: "!journal!nightCountBrief2"
name: "Players' briefing"
ownership: { default: 2 }
pages: briefing
