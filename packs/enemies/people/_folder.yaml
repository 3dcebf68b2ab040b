_id: folderPeople0000
_key: "!folders!folderPeople0000"
name: People
type: Actor
sorting: a
sort: 1
color: "#5a2a2a"
