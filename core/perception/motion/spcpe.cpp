#include "perception/motion/spcpe.h"

namespace stakeout::perception {
namespace {

/// A row for each pixel: 1, x, y and xy.
cv::Mat polynomialTerms(cv::Size size) {
    cv::Mat_<cv::Vec4f> terms(size);
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            const float x = float(column) / float(size.width) - 0.5F;
            const float y = float(row) / float(size.height) - 0.5F;
            terms(row, column) = {1, x, y, x * y};
        }
    }
    return cv::Mat(terms).reshape(1, size.area());
}

/// Every pixel's squared distance from the polynomial that best fits the `members`.
cv::Mat errorsOfClass(const cv::Mat& terms, const cv::Mat& levels, const cv::Mat& members) {
    cv::Mat own = cv::Mat::zeros(terms.size(), CV_32F);
    terms.copyTo(own, cv::repeat(members, 1, terms.cols));
    cv::Mat parameters;
    cv::solve(own.t() * own, own.t() * levels, parameters, cv::DECOMP_SVD);
    const cv::Mat errors = terms * parameters - levels;
    cv::Mat total;
    cv::reduce(errors.mul(errors), total, 1, cv::REDUCE_SUM);
    return total;
}

} // namespace

void refineBySpcpe(Blob& blob, const Planes& present) {
    const cv::Rect window = grownRect(blob.rect, 3, present[0].size());
    cv::Mat levels;
    cv::merge(croppedPlanes(present, window), levels);
    levels.reshape(1, window.area()).convertTo(levels, CV_32F);
    const cv::Mat terms = polynomialTerms(window.size());
    cv::Mat members = cv::Mat::zeros(window.size(), CV_8U);
    blob.mask.copyTo(members(blob.rect - window.tl()));
    members = members.reshape(1, window.area());
    for (int round = 0, moved = 1; round < 6 && moved > 0; ++round) {
        const cv::Mat next = errorsOfClass(terms, levels, members) < errorsOfClass(terms, levels, ~members);
        moved = cv::countNonZero(next != members);
        members = next;
    }
    cv::Mat mask;
    cv::morphologyEx(members.reshape(1, window.height), mask, cv::MORPH_OPEN, cv::Mat::ones(3, 3, CV_8U));
    const double growth = double(cv::countNonZero(mask)) / blob.area();
    if (growth > 0.5 && growth < 1.5) {
        blob.rect = window;
        blob.mask = mask;
        blob.trim();
    }
}

} // namespace stakeout::perception
