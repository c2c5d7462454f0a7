find_library(LIBSVM_LIBRARY svm REQUIRED)
stakeout_library(feedback PUBLIC stakeout_search PRIVATE Eigen3::Eigen ${LIBSVM_LIBRARY})
