_id: folderNightCount
_key: "!folders!folderNightCount"
name: The Night Count
type: JournalEntry
sorting: m
color: "#2f4a42"
