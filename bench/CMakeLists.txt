add_executable(vcf_speed vcf_speed.c)
target_link_libraries(vcf_speed quinstone)
