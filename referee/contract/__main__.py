from referee.contract.document import as_yaml
from referee.paths import CONTRACT

CONTRACT.write_text(as_yaml(), encoding="utf-8")
