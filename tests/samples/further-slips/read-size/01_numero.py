valido = False
while not valido:
    texto = input("Numero de reinas: ")
    if texto.isdigit:
        n = int(texto)
        if n >= 3:
            valido = True
    else:
        print("Eso no es un numero")
