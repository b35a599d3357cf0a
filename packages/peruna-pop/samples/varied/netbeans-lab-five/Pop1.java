/*
 * To change this license header, choose License Headers in Project Properties.
 * To change this template file, choose Tools | Templates
 */
package lab5;
import java.util.*;
/**
 * CSE 1341 Lab 5 part 1, due 10/20
 * @author Deshawn Whitlock 47203318
 */
public class Pop1 {
    int balloons[] = new int[20];
    int cash, ponies;
    int turn=1;

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        Pop1 g = new Pop1();
        System.out.println("$$$ WELCOME TO PERUNA POP $$$");
        System.out.println("10 ballons have $100 and 10 have a Peruna (P). Good luck!!");
        g.inflate();
        for(;;){
            g.displayBalloons();
            g.pop(g.selectBalloon());
            g.turn++;
        }
    }
    //puts money everywhere then 10 perunas on top
    void inflate(){
        Arrays.fill(balloons,100);
        int c=0;
        while(c<10){
            int x=(int)(Math.random()*20);
            if(balloons[x]!=1){ balloons[x]=1; c++; }
        }
    }
    //prints
    void displayBalloons(){
        System.out.println("\n~~~~~~~~ TURN "+turn+" ~~~~~~~~");
        for(int i=0;i<20;i++){
            if(balloons[i]==1) System.out.print((i+1)+":(P)\t");
            else System.out.print((i+1)+":($)\t");
            if(i==4||i==9||i==14||i==19)System.out.println("");
        }
        System.out.println("You have "+cash+" dollars and "+ponies+" peruna(s) so far");
    }
    //gets input
    int selectBalloon(){
        Scanner s=new Scanner(System.in);
        System.out.println("Wich ballon do u want to pop");
        return Integer.parseInt(s.nextLine().trim());
    }
    //pops it
    void pop(int n){
        System.out.print("POP!!! Ballon #"+n+" had ");
        if(balloons[n-1]==1){ System.out.println("a Peruna :("); ponies++; }
        else { System.out.println("100 bucks :)"); cash+=100; }
    }
}
