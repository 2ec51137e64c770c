class Solution {
public:
    int solve(vector<int>& nums) {
        // Your code here.
        return {};
    }
};
