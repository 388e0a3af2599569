"""A table in a folder, and the cards that are read from it."""

import openpyxl
from support import read_rows

HEAD = ["picture", "title", "price", "numeral"]
CARDS = [("apple.jpg", "Grüner Apfel", "1-2-2-0", 7), ("cherry.jpg", "Süßkirsche", "0-1-1-1", 10)]
CLEAN = "picture,title,price,numeral\napple.jpg,Grüner Apfel,1-2-2-0,7\ncherry.jpg,Süßkirsche,0-1-1-1,10\n"


def read(folder, content=None, name="pictures.csv"):
    if content is not None:
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    findings = []
    rows = read_rows(folder, findings) or ()
    return [
        (row.file, row.title and row.title.default, row.price and str(row.price), row.numeral) for row in rows
    ], findings


def one_card(folder, title="Apfel", price="1-2-2-0", numeral="7"):
    cells = ('"' + cell.replace('"', '""') + '"' for cell in (title, price, numeral))
    cards, findings = read(folder, f"{','.join(HEAD)}\na.jpg,{','.join(cells)}\n")
    return cards[0], findings


def save_workbook(folder, sheets, top=1, left=1, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row, cells in enumerate(rows, top):
            for column, cell in enumerate(cells, left):
                sheet.cell(row, column, cell)
    book.save(folder / "pictures.xlsx")


def codes(findings):
    return [(finding.code, finding.place.row) for finding in findings]
