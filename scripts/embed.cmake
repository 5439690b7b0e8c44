# cmake -DNAME=array -DINPUT=FILE -DOUTPUT=FILE.c -P embed.cmake: a file's bytes as C.
file(READ ${INPUT} digits HEX)
string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE ${OUTPUT} "#include \"host/weights.h\"\n\nconst unsigned char ${NAME}[] = {\n${bytes}\n};\n"
  "const size_t ${NAME}_size = sizeof ${NAME};\n")
