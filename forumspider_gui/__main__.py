"""`python -m forumspider_gui` is the `forumspider` command."""

import sys

from forumspider_gui.cli import main

if __name__ == "__main__":
    sys.exit(main())
