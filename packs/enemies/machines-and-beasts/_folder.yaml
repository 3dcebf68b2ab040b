_id: folderMachinesAn
_key: "!folders!folderMachinesAn"
name: Machines and beasts
type: Actor
sorting: a
sort: 2
color: "#5a2a2a"
