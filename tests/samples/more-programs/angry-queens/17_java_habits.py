# /**
#  * AngryQueens - the user places N queens that may not attack each other.
#  */
print("Angry Queens, version 1.0");
print("Place N queens on an N x N board. Queens attack in straight lines and diagonally.");
cAnswer = 'y';
while (cAnswer != 'n'):
    iSize = 0;
    while (iSize <= 3):
        print("Input N (N > 3):");
        iSize = int(input());
    aBoard = [None] * iSize;
    i = 0;
    while (i < iSize):
        aBoard[i] = ['*'] * iSize;
        i += 1;
    iCount = 0;
    while (iCount < iSize):
        bValid = False;
        while (not bValid):
            print("Input row and column:");
            aTokens = input().split(" ");
            iRow = int(aTokens[0]);
            iCol = int(aTokens[1]);
            bValid = (iRow >= 0 and iRow < iSize and iCol >= 0 and iCol < iSize);
        if (aBoard[iRow][iCol] == 'Q'):
            aBoard[iRow][iCol] = '*';
            iCount -= 1;
        else:
            iInRow = 0; iInCol = 0; iInDiag = 0;
            i = 0;
            while (i < iSize):
                if (aBoard[iRow][i] == 'Q'): iInRow += 1;
                if (aBoard[i][iCol] == 'Q'): iInCol += 1;
                iLeft = iCol - (iRow - i);
                iRight = iCol + (iRow - i);
                if (iLeft >= 0 and iLeft < iSize and aBoard[i][iLeft] == 'Q'): iInDiag += 1;
                if (iRight >= 0 and iRight < iSize and aBoard[i][iRight] == 'Q'): iInDiag += 1;
                i += 1;
            iThreats = iInRow + iInCol + iInDiag;
            if (iThreats > 0):
                print("ERROR: position (%d, %d) is not safe." % (iRow, iCol));
            else:
                aBoard[iRow][iCol] = 'Q';
                iCount += 1;
        sOutput = "";
        for i in range(0, iSize):
            for j in range(0, iSize):
                sOutput += "%2s" % aBoard[i][j];
            sOutput += "\n";
        print(sOutput);
    print("Congratulations. All %d queens are placed." % iSize);
    print("Play again (y/n):");
    cAnswer = input().lower();
