_id: folderKnowledge0
_key: "!folders!folderKnowledge0"
name: Knowledge
type: Item
sorting: a
sort: 2
color: "#2f4a42"
