from functools import partial

from campaigns.live.regions import Audience
from sheets.mausritter.files import storage

describe = partial(storage.describe, audience=Audience.GM)
