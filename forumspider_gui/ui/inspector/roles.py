"""What the user can say of a part of a page, in words."""

from PySide6.QtCore import QObject

from forumspider_gui.page.pointing.correction import Correction, Role


class RoleWords(QObject):
    def name(self, role: Role) -> str:
        return {
            Role.NOISE: self.tr("Noise"),
            Role.POSTS: self.tr("The posts"),
            Role.CARDS: self.tr("The list's products"),
            Role.AUTHOR: self.tr("Author"),
            Role.DATE: self.tr("Date"),
            Role.TEXT: self.tr("Text"),
            Role.NAME: self.tr("Product name"),
            Role.PRICE: self.tr("Price"),
            Role.NEXT: self.tr("Next page"),
            Role.COLUMN: self.tr("New column…"),
        }[role]

    def hint(self, role: Role) -> str:
        return {
            Role.NOISE: self.tr("Leave this part out, wherever this layout has it."),
            Role.POSTS: self.tr("Choose one post, or the list of them all."),
            Role.CARDS: self.tr("Choose one product of a list, or the whole list."),
            Role.AUTHOR: self.tr("Choose the writer's name in any one post."),
            Role.DATE: self.tr("Choose the date in any one post."),
            Role.TEXT: self.tr("Choose the part that holds all that was written."),
            Role.NAME: self.tr("Choose the name, on a product's page or in a list."),
            Role.PRICE: self.tr("Choose the price, on a product's page or in a list."),
            Role.NEXT: self.tr("Choose the link that leads to the next page."),
            Role.COLUMN: self.tr("Collect this part too, under a name that you give it."),
        }[role]

    def claim(self, role: Role) -> str:
        return {
            Role.NOISE: self.tr("This is noise"),
            Role.POSTS: self.tr("These are the posts"),
            Role.CARDS: self.tr("These are the list's products"),
            Role.AUTHOR: self.tr("This is the author"),
            Role.DATE: self.tr("This is the date"),
            Role.TEXT: self.tr("This is the text"),
            Role.NAME: self.tr("This is the product's name"),
            Role.PRICE: self.tr("This is the price"),
            Role.NEXT: self.tr("This is the next page"),
            Role.COLUMN: self.tr("This is a new column"),
        }[role]

    def title(self, correction: Correction) -> str:
        if correction.name:
            return self.tr("Column “{name}”").format(name=correction.name)
        return self.name(correction.role)
