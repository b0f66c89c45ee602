"""The steps that docs/backups.md gives."""

import re

from tests.support.server import CHECKOUT

# Stands in for Docker: what would run in a container runs here.
DOCKER = """
docker() {
  case "$1 $2 $3" in
    "compose exec -T") "${@:5}" ;;
    "compose stop app" | "compose start app" | "compose restart app") ;;
    *) return 1 ;;
  esac
}
"""


def steps_under(heading):
    page = (CHECKOUT / "docs" / "backups.md").read_text("utf-8")
    section = page.split(f"\n### {heading}\n")[1].split("\n#")[0]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
