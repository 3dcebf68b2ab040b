_id: martialArts00000
_key: "!items!martialArts00000"
name: Martial arts
type: specialty
img: systems/terminals/assets/icons/high-kick.svg
folder: folderFightAndFl
system:
  key: martial-arts
  purpose: melee
  description: >-
    <p>Holds, throws and where to put a blade. Most of it assumes an opponent with the usual number of joints.</p>
    <p><strong>House ruling.</strong> It is preselected for melee attacks.</p>
