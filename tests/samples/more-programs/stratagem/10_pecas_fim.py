# Stratagem - termina quando não há mais jogadas
import random


class Jogo:
    def __init__(self):
        self.casas = [["O"] * 4 for _ in range(4)]
        self.casas[random.randrange(4)][random.randrange(4)] = "_"

    def __str__(self):
        linhas = ["\t0\t1\t2\t3"]
        for i in range(4):
            linhas.append(str(i) + "\t" + "\t".join(self.casas[i]))
        return "\n".join(linhas)

    def casa(self, l, c):
        if 0 <= l < 4 and 0 <= c < 4:
            return self.casas[l][c]
        return None

    def pode(self, l, c, dl, dc):
        trio = [self.casa(l + k * dl, c + k * dc) for k in range(3)]
        return abs(dl) + abs(dc) == 1 and trio == ["O", "O", "_"]

    def acabou(self):
        for l in range(4):
            for c in range(4):
                for dl, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    if self.pode(l, c, dl, dc):
                        return False
        return True


def numero(pergunta):
    while True:
        try:
            return int(input(pergunta))
        except ValueError:
            print("Digite um número.")


nome = input("Qual é o seu nome? ")
jogo = Jogo()
print(jogo)
while not jogo.acabou():
    l = numero("Linha da peça: ")
    c = numero("Coluna da peça: ")
    dl = numero("Linha da peça pulada: ") - l
    dc = numero("Coluna da peça pulada: ") - c
    if jogo.pode(l, c, dl, dc):
        for k in range(3):
            jogo.casas[l + k * dl][c + k * dc] = "__O"[k]
        print(jogo)
    else:
        print("Jogada inválida, " + nome + ".")
print("Fim de jogo! Não há mais jogadas.")
exit()
