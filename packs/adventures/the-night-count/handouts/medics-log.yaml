_id: nightCountMedic2
_key: "!journal!nightCountMedic2"
name: "Handout: the medic's log"
ownership: { default: 0 }
pages: medics-log.md
