# Trabalho 2 - Rainhas Zangadas
print("Bem-vindo ao jogo das Rainhas Zangadas!")
print("Coloque N rainhas no tabuleiro sem que uma ataque a outra.")
resp = "s"
while resp in ("s", "sim"):
    n = int(input("Quantas rainhas (maior que 3)? "))
    while n <= 3:
        print("Valor inválido")
        n = int(input("Quantas rainhas (maior que 3)? "))
    tab = [["*"] * n for i in range(n)]
    rainhas = []
    cont = 0
    while cont < n:
        l, c = [int(v) for v in input("Digite linha e coluna: ").split()]
        if l < 0 or c < 0 or l >= n or c >= n:
            print("Posição inválida")
            continue
        if (l, c) in rainhas:
            rainhas.remove((l, c))
            tab[l][c] = "*"
            cont -= 1
        else:
            seguro = True
            for a, b in rainhas:
                if a == l or b == c or abs(a - l) == abs(b - c):
                    seguro = False
            if seguro:
                rainhas.append((l, c))
                tab[l][c] = "Q"
                cont += 1
            else:
                print("Essa posição não é segura!")
        print("\n".join("\t".join(linha) for linha in tab))
    print("Parabéns, você venceu!")
    resp = input("Jogar de novo (s/n)? ").lower()
