borrows: es
